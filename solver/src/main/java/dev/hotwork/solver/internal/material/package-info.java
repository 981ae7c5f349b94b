/** Metals as data: flow stress, plasticity and heat. Not public API. */
@NullMarked
package dev.hotwork.solver.internal.material;

import org.jspecify.annotations.NullMarked;
