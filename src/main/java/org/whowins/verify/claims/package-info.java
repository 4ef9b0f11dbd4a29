/** The claims of spec/claims.yaml as jqwik properties, a class to a group. Each runs alone from an IDE. */
package org.whowins.verify.claims;
