/** The Model Context Protocol server, which offers the operations to coding agents as tools. */
package wary.cli.mcp;
