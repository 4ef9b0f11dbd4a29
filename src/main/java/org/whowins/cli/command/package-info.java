/** What all commands share: the streams, the exit codes and the reading of arguments. */
package org.whowins.cli.command;
