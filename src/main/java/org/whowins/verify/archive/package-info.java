/** What leaves the project to be cited: the citation and the archive. */
package org.whowins.verify.archive;
