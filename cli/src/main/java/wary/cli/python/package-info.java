/**
 * The process behind the Python package. Its protocol is internal, since the wheel holds both ends.
 */
package wary.cli.python;
