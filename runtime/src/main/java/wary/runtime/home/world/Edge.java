package wary.runtime.home.world;

/** A relation between two things. */
public record Edge(Thing from, Relation relation, Thing to) {}
