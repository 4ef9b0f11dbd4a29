/** Edge geography on cycles that share the root. */
package org.whowins.games.geography.bouquet;
