/** Text in and out: files as people really save them, numbers, whole files and shell words. */
package org.whowins.core.text;
