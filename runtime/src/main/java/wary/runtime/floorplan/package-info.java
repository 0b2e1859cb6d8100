/** A house seen from above: its floors, walls, doorways and furniture, as paths meet them. */
package wary.runtime.floorplan;
