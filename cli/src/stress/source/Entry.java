package tempter;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Prints the index of the first class named that has a `main`. It runs none of their code. */
class Entry {
    public static void main(String[] names) throws ClassNotFoundException {
        for (int index = 0; index < names.length; index++) {
            if (hasMain(Class.forName(names[index], false, Entry.class.getClassLoader()))) {
                System.out.print(index);
                return;
            }
        }
    }

    static boolean hasMain(Class<?> type) {
        for (Method method : type.getDeclaredMethods()) {
            Class<?>[] parameters = method.getParameterTypes();
            boolean fits = parameters.length == 0 || parameters.length == 1 && parameters[0] == String[].class;
            if (fits && method.getName().equals("main") && !Modifier.isPrivate(method.getModifiers())) return true;
        }
        return type.getSuperclass() != null && hasMain(type.getSuperclass());
    }
}
