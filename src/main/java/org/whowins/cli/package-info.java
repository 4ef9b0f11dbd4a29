/** The entry point. Each job has a folder below, with a small class to a command. */
package org.whowins.cli;
