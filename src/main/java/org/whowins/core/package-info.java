/** What every game and every job builds on. Nothing here knows a particular game. */
package org.whowins.core;
