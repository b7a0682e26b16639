/** What the JDK's methods and Tine's own do, by type and name, the same on every JDK. */
@NullMarked
package dev.tine.processor.analysis.effects.library;

import org.jspecify.annotations.NullMarked;
