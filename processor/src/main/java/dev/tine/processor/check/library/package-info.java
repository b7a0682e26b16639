/** What calls into the JDK read, write, lock and signal. */
@NullMarked
package dev.tine.processor.check.library;

import org.jspecify.annotations.NullMarked;
