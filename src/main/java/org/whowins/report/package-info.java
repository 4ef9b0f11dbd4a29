/** Terminal text, JSON, pages and pictures. */
package org.whowins.report;
