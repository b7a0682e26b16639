/** Work, span and the critical path, and the reports made from them. */
@NullMarked
package dev.tine.processor.check.profile;

import org.jspecify.annotations.NullMarked;
