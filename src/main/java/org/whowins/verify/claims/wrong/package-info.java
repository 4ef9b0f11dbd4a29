/** Rules known to be wrong, which every run must refute. */
package org.whowins.verify.claims.wrong;
