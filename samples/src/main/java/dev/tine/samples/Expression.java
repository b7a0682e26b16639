package dev.tine.samples;

import dev.tine.Spawnable;

/** Recursion through an interface: evaluates a tree of arithmetic, wrapping on overflow. */
public sealed interface Expression {
  @Spawnable
  long evaluate();

  /** A leaf. */
  record Constant(long value) implements Expression {
    @Override
    public long evaluate() {
      return value;
    }
  }

  /** The sum of two expressions. */
  record Sum(Expression left, Expression right) implements Expression {
    @Spawnable
    @Override
    public long evaluate() {
      return left.evaluate() + right.evaluate();
    }
  }

  /** The product of two expressions. */
  record Product(Expression left, Expression right) implements Expression {
    @Spawnable
    @Override
    public long evaluate() {
      return left.evaluate() * right.evaluate();
    }
  }
}
