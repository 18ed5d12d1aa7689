"""The items of a `Form`. Import them from `midp.lcdui`."""
