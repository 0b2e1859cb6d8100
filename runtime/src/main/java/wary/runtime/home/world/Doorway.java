package wary.runtime.home.world;

/**
 * Describes an opening in a room's wall, in a written house. It is no thing, and has no id.
 *
 * @param room the id of the room that it is written in
 * @param opening it lies along the wall, so its width or its depth is 0
 */
public record Doorway(long room, Footprint opening) {}
