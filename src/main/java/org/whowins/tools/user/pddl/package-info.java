/** Games in the numeric dialect of PDDL by Wu, Fang and others (IJCAI 2020). */
package org.whowins.tools.user.pddl;
