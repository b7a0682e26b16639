package dev.tine.processor.plan;

/** A method as class files name it, with {@code owner} in internal form: {@code a/B$C}. */
public record MethodRef(String owner, String name, String descriptor) {}
