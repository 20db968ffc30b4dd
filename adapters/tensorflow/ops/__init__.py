"""The bindings, a module for each family. Keras is reached inside lambdas, as older releases lack `tf.keras.ops`."""
