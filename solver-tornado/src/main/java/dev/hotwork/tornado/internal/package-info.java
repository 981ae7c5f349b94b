/** The TornadoVM backends. The build adds a kernels package, copied from the solver's. Not public API. */
@NullMarked
package dev.hotwork.tornado.internal;

import org.jspecify.annotations.NullMarked;
