/** Joins the mesh to the solver. Not public API. */
@NullMarked
package dev.hotwork.forge.internal;

import org.jspecify.annotations.NullMarked;
