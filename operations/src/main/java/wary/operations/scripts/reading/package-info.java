/**
 * Turns a description into conditions and steps for one house, with no model. {@link TaskReader}
 * passes the parser's segments through five stages, each in a package of its own: {@code clauses},
 * {@code ellipsis}, {@code referents}, {@code commands} and {@code planning}.
 */
package wary.operations.scripts.reading;
