/** What a user implements to describe a game. It stays compatible from release to release. */
package org.whowins.spi;
