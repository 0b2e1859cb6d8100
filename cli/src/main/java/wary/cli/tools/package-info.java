/**
 * The commands that check no document: they set up, list, diagnose, or serve an editor or an agent.
 */
package wary.cli.tools;
