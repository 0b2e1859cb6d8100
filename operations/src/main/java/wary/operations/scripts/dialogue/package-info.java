/** Asks a model for a script's conditions and steps, and reads and checks what it answers. */
package wary.operations.scripts.dialogue;
