package pounce;

/** The pair that practice sites supply unasked. A solution's own class of this name hides it. */
public record Pair<K, V>(K getKey, V getValue) {}
