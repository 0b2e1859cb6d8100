/** Reads ROS occupancy maps, as Nav2's map server does. */
package wary.runtime.rosmap;
