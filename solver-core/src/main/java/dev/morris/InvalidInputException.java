package dev.morris;

/**
 * Bad input: an unknown name, malformed notation, an impossible position or an illegal move.
 *
 * <p>The message is one line that names the cause and, where it can, the cure. It holds no control characters, so it
 * can be shown as it is.
 */
public class InvalidInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /**
     * Creates the exception.
     *
     * @param message one line that names the cause
     */
    public InvalidInputException(String message) {
        super(message);
    }
}
