/** Edits to a method's instructions that keep its frames and debugging tables right. */
@NullMarked
package dev.tine.processor.link.code;

import org.jspecify.annotations.NullMarked;
