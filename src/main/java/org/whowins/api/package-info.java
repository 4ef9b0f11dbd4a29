/** What your own tests call. It stays compatible from release to release, as {@code org.whowins.spi} does. */
package org.whowins.api;
