/** What random tries show, and checks that the tries were what they claim to be. */
package org.whowins.verify.claims.statistics;
