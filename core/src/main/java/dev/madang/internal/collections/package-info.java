/** The storage behind the collections that can be state. Once large, each notes its edits, so that capture reads only those. */
package dev.madang.internal.collections;
