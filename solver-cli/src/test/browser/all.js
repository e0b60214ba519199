// Every browser test, in one process, so that they share a server and a browser.
import "./play.js";
import "./address.js";
import "./kept.js";
import "./games.js";
import "./teach.js";
import "./rules.js";
import "./rules-text.js";
import "./share.js";
import "./setup.js";
import "./review.js";
import "./puzzles.js";
import "./proof.js";
import "./phone.js";
import "./keyboard.js";
