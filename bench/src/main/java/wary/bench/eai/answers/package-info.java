/** Gets answers to the benchmark's tasks: from files, from a model, or from Wary's search. */
package wary.bench.eai.answers;
