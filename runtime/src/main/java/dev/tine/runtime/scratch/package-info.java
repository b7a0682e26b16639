/** Where {@code @ThreadLocalScratch} fields keep their values. For rewritten classes only. */
@NullMarked
package dev.tine.runtime.scratch;

import org.jspecify.annotations.NullMarked;
