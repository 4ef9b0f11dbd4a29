/** The main job: each claim gets its evidence, from the provers and from jqwik. */
package org.whowins.verify;
