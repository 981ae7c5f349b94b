/**
 * The server behind {@code hotwork serve}. It uses the library's public API alone. Its routes and messages are private
 * to the page in {@code resources/dev/hotwork/viewer}.
 */
@NullMarked
package dev.hotwork.cli.internal.viewer;

import org.jspecify.annotations.NullMarked;
