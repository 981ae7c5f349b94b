package dev.hotwork.solver.internal.plastic;

/** A solve that did not converge. */
public final class Diverged extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Diverged(String message) {
        super(message);
    }
}
