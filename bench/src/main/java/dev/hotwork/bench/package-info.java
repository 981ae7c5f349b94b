/** JMH benchmarks. Not public API. */
@NullMarked
package dev.hotwork.bench;

import org.jspecify.annotations.NullMarked;
