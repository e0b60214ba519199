/** A program that embeds Morris. It runs on the class path just as well, without this file. */
module example {
    requires dev.morris;
}
