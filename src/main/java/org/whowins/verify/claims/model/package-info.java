/** The corridor-and-petal model beside the real graph of a bouquet. */
package org.whowins.verify.claims.model;
