/** Draws a workpiece in software. Not public API. */
@NullMarked
package dev.hotwork.forge.internal.preview;

import org.jspecify.annotations.NullMarked;
