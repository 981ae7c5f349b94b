/** Reads recipes. Not public API. */
@NullMarked
package dev.hotwork.forge.internal.recipe;

import org.jspecify.annotations.NullMarked;
