/** A smithy in jMonkeyEngine, on Hotwork's public API and the engine's stock materials. Start at {@code Smithy}. */
@NullMarked
package dev.hotwork.examples;

import org.jspecify.annotations.NullMarked;
