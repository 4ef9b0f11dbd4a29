/** Terminal text, JSON, pages and pictures. */
package org.whowins.core.report;
