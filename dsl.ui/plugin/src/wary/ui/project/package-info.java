/** Checks the workspace's closed files, and checks them again when what they depend on changes. */
package wary.ui.project;
