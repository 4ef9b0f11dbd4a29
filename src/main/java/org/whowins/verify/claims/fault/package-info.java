/** Plants known faults in copies of the proved sources, to show that the proofs and the searches can fail. */
package org.whowins.verify.claims.fault;
