/** Makes an unsafe plan safe by small changes, which it tries on records and not on text. */
package wary.runtime.joint.repair;
