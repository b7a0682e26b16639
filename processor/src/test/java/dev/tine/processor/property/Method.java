package dev.tine.processor.property;

/** A method of the generated program. It takes a part and a seed. */
record Method(String name, String type) {
  boolean isVoid() {
    return type.equals("void");
  }

  /** Makes a long of a value of this method's type. */
  String toLong(String value) {
    return switch (type) {
      case "double" -> "Double.doubleToLongBits(" + value + ")";
      case "String", "List<Long>" -> value + ".hashCode()";
      case "Long", "char" -> "((long) " + value + ")";
      case "Box" -> value + ".value";
      case "boolean" -> "(" + value + " ? 5 : 3)";
      default -> value;
    };
  }

  /** The statement that returns a value made of a long. */
  String returning(String number) {
    return switch (type) {
      case "void" -> "return;";
      case "int" -> "return Long.hashCode(" + number + ");";
      case "double" -> "return (" + number + ") % 1000 / 7.0;";
      case "String" -> "return \"s\" + (" + number + ");";
      case "char" -> "return (char) (" + number + ");";
      case "Long" -> "return (long) (" + number + ");";
      case "List<Long>" -> "return List.of((long) (" + number + "));";
      case "Box" -> "return new Box(" + number + ");";
      case "boolean" -> "return (" + number + ") % 3 == 0;";
      default -> "return " + number + ";";
    };
  }
}
